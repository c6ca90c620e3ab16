# The six basic moves, in the format that homebrew uses. Their example phrasings are long, and
# so are kept in phrasings.yaml.
- id: plan
  title: Plan
  trigger: devise a strategy and carry it out
  stat: plan
  bands:
    strong:
      say: "{actor}'s plan goes just as intended."
      effects: [{opening: true}]
    weak:
      say: "{actor}'s plan mostly works, but there is a snag to fix on the way."
      effects: [{opening: true, snag: true}]
    miss:
      say: "{actor}'s plan falls apart."
      effects: [{gm_move: true}]

- id: improv
  title: Improv
  trigger: make do with what is at hand, or react to sudden danger
  stat: improv
  bands:
    strong:
      say: "{actor}'s quick thinking works better than hoped."
      effects: [{opening: true, forward: 1}]
    weak:
      say: "{actor}'s quick thinking works for now, but it will not hold for long."
      effects: [{opening: true}]
    miss:
      say: "{actor}'s quick thinking fails."
      effects: [{gm_move: true}]

- id: bully
  title: Bully
  trigger: threaten something bad
  stat: bully
  target: required
  bands:
    strong:
      say: "{target} gives in to {actor}'s threat, and now only wants to get away."
      effects: [{who: target, side: neutral, attitude: afraid}]
    weak:
      say: "{target} gives in to {actor}'s threat, but is angry and will not forget it."
      effects:
        - {who: target, side: neutral, attitude: angry}
        - thread:
            text: "{target} will retaliate for being bullied."
            returns: "{target} has followed {actor} here, still smarting from that threat, and means to settle it."
            hostile: true
    miss:
      say: "{target} is not cowed by {actor}'s threat."
      effects: [{gm_move: true}]
  against_pc_rule: bully-pc
  against_pc:
    strong:
      say: "{actor}'s threat is all too believable."
      pick:
        by: target
        prompt: Does {target} do as {actor} says?
        options:
          - label: Comply, and mark XP
            words: ["yes", give in]
            say: "{target} complies."
            effects: [{who: target, xp: 1}]
          - label: Refuse, and take -1 forward
            words: ["no"]
            say: "{target} refuses."
            effects: [{who: target, forward: -1}]
    weak:
      say: "{actor}'s threat hangs in the air."
      pick:
        by: target
        prompt: Does {target} do as {actor} says?
        options:
          - label: Comply, and mark XP
            words: ["yes", give in]
            say: "{target} complies."
            effects: [{who: target, xp: 1}]
          - {label: Refuse, words: ["no"], say: "{target} refuses."}
    miss:
      say: "{actor}'s threat falls flat."
      effects: [{gm_move: true}]

- id: network
  title: Network
  trigger: promise something good
  stat: network
  target: required
  bands:
    strong:
      say: "{target} accepts {actor}'s offer."
      effects: [{who: target, side: neutral, attitude: friendly}]
    weak:
      say: "{target} is nearly won over, and needs something to go on."
      pick:
        prompt: "{target} wants an advance, a favour or a taste of the reward first."
        options:
          - label: Give it
            words: ["yes", pay, agree, fine, deal, promise, offer, hand]
            say: "On top of the offer, {actor} pledges {target} a favour, to be named later."
            result: success
            effects:
              - {who: target, side: neutral, attitude: friendly}
              - thread:
                  text: "{actor} owes favours around the City."
                  returns: "Word has got round that {actor} pays in favours, and has yet to make one good. The next promise that {actor} makes will be harder to sell."
                  forward: -1
                  forward_to: network
          - label: Walk away
            words: ["no", refuse]
            say: "{actor} gives nothing, and the deal is off."
            result: failure
    miss:
      say: "{target} turns down {actor}'s offer."
      effects: [{gm_move: true}]
  against_pc_rule: network-pc
  against_pc:
    say: "{actor} makes {target} an offer."
    pick:
      by: target
      prompt: Does {target} take the offer?
      options:
        - {label: Accept, words: ["yes", deal], say: "{target} accepts."}
        - {label: Decline, words: ["no", refuse], say: "{target} declines."}

- id: trick
  title: Trick
  trigger: lie, con, bluff or fast-talk
  stat: trick
  target: required
  bands:
    strong:
      say: "{target} believes {actor} completely."
      effects: [{who: target, side: neutral, attitude: fooled}]
    weak:
      say: "{target} believes {actor}, for now."
      effects:
        - {who: target, side: neutral, attitude: fooled}
        - thread:
            text: "{target} will see through {actor}'s lie."
            returns: "{target} has had time to think, has seen through {actor}'s story, and arrives in a fury."
            hostile: true
    miss:
      say: "{target} sees straight through {actor}'s story."
      effects: [{gm_move: true}]
  against_pc_rule: trick-pc
  against_pc:
    strong:
      say: "{actor}'s story seems entirely credible."
      pick: &believe
        by: target
        prompt: Does {target} believe it?
        options:
          - {label: Believe it, words: ["yes"], say: "{target} believes it."}
          - {label: Doubt it, words: ["no"], say: "{target} has doubts."}
    weak:
      say: "{actor}'s story seems credible, though it may not bear much thought."
      pick: *believe
    miss:
      say: "{actor}'s story rings false."
      effects: [{gm_move: true}]

- id: risk
  title: Risk
  trigger: meddle with magic, psychic power or alien tech that you don't understand
  stat: risk
  target: none
  subject: true
  bands:
    strong:
      say: "{actor} gets roughly the right thing out of {subject}."
      effects: [{opening: true}]
      pick:
        count: 2
        prompt: Pick two. What you don't pick goes against you.
        options: &risk-picks
          - label: Understand it well enough to repeat it with no roll
            words: [understand, learn, repeat]
            say: "{actor} now understands {subject}."
            effects: [{understands: true}]
          - label: Avoid 1 harm, which ignores armor
            words: [harm, unhurt, damage]
            say: "{actor} comes away without a mark."
            otherwise:
              say: The power lashes back at {actor}.
              effects: [{harm: 1, ignores_armor: true}]
          - label: No unintended side effect
            words: [side effect, clean]
            say: The power goes only where it is sent, and none of it gets loose.
            otherwise:
              say: "Some of the power gets loose and soaks into {actor}'s shadow, which twitches. It will make trouble later."
              effects:
                - thread: &side-effect
                    text: Meddling with {subject} had a side effect.
                    returns: "Meddling with {subject} has a price after all. The stray power has got into {actor}'s shadow, which starts doing everything a moment early. It will throw off whatever {actor} tries next."
                    forward: -1
    weak:
      say: "{actor} gets roughly the right thing out of {subject}."
      effects: [{opening: true}]
      pick:
        count: 1
        prompt: Pick one. What you don't pick goes against you.
        options: *risk-picks
    miss:
      say: "{actor} loses control of {subject}, and its power lashes back."
      effects: [{harm: 1, ignores_armor: true, thread: *side-effect}]
