# What players type in a hurry, and what the written lines say.
{
  u: you, ya: you, ur: your, yer: your, r: are, y: why, w: with, n: and, abt: about, bc: because,
  cuz: because, cos: because, pls: please, plz: please, thx: thanks, ty: thanks, ta: thanks,
  cheers: thanks, soz: sorry, srry: sorry, sry: sorry, wat: what, wut: what, wot: what, kno: know,
  cn: can, rn: right now, idk: I don't know, thru: through, em: them, wanna: want to,
  gonna: going to, gotta: have to, gimme: give me, lemme: let me, dunno: don't know, ppl: people,
  smth: something, whats: what is, whos: who is, wheres: where is, hows: how is, whys: why is,
  whered: where did, howd: how did, im: I am, youre: you are, dont: don't, cant: can't,
  didnt: didn't, wont: won't, isnt: isn't, cya: goodbye, bye: goodbye, lol: "", btw: "",
}
