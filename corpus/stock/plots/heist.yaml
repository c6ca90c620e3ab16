cues: [heist, steal, rob, robbery, burgle, burglary, break in, infiltrate, swipe, smuggle out, sabotage, spy, con, vault, treasure, loot, recover, retrieve, raid, get back, get it back, take back]
prize: the prize
outline:
  id: premise
  title: Heist
  opening: $Prize is in $last, and $villain, $villain_role, believes it is safe there.
  start: first
  people:
    friend:
      name: $friend
      template: muscle
      description: $friend, $friend_role, brought you this job and has been smiling ever since.
      want: the whole take
      lines:
        - {says: "In through $second, down by $third, and there's $prize. I'll be watching the way out. Somebody has to.", about: [plan, job], asks: ["what's the plan?", "how do we do this?", "what do you need me to do?", "are you coming with me?"]}
        - {says: "Half each. I did the thinking, so that's generous.", about: [pay, cut, split], asks: ["what's my cut?", "what does it pay?", "what's in it for you?"]}
        - {says: "$villain never earned a thing, and counts it all twice a day. Don't feel sorry.", about: [$villain, owner], asks: ["who is $villain?", "who owns it?", "who are we robbing?"]}
        - {says: "$guard has a list, and sore feet. Be on the list, or be more trouble than the feet can stand.", about: [$guard, guards], asks: ["how do I get past $guard?", "how do I get in?", "how many guards are there?"]}
        - {says: "There's a buyer. You don't need the name, and you'd sleep worse for it.", about: [buyer, $prize], asks: ["who wants $prize?", "what is it worth?", "why this job?"]}
    guard:
      name: $guard
      template: muscle
      stays: true
      description: $guard, $guard_role, has a list of who may pass, and is not on speaking terms with anyone else.
      want: the end of the shift
      lines:
        - {says: "Name? No. Whatever it is, it isn't on the list.", about: [list, pass], asks: ["can I go in?", "let me through", "am I on the list?", "hello"]}
        - {says: "Guests, deliveries and inspectors. I've never seen an inspector, mind. I wouldn't know one.", about: [allowed], asks: ["who is allowed in?", "what would it take to get in?", "who is on the list?"]}
        - {says: "$villain pays me to stand here. Late, and in small change.", about: [$villain, pay], asks: ["who do you work for?", "what's your boss like?", "are you paid well?"]}
    insider:
      name: $insider
      template: ordinary
      stays: true
      description: $insider, $insider_role, sees everything and is thanked for none of it.
      want: to leave with a reference, or with revenge
      secret: {text: "$insider talks fast. $friend was here yesterday, asking which way a thief would have to leave. $friend means to be waiting there.", words: [betray, double-cross]}
      lines:
        - {says: "$Prize? In $last, past $third. I dust round it. I'm not allowed to dust it.", about: [$prize, where], asks: ["where is $prize?", "where is it kept?", "which way do I go?"]}
        - {says: "The lock only opens for someone holding $token. $villain puts it down whenever there's a drink to pick up.", about: [lock, key, $token], asks: ["how do I get through the lock?", "is there a key?", "what is $token for?", "what security is there?"]}
        - {says: "Nine years, and $villain still calls me by the last one's name.", about: [$villain], asks: ["what is $villain like?", "do you like working here?", "will you help me?"]}
        - {says: "You're not the first to ask me these things this week. Make it worth my while, and I'll say who was.", unless: ["secret:insider"], about: [else, warning], asks: ["anything else I should know?", "has anyone else been asking?", "seen anything odd?"]}
    villain:
      name: $villain
      template: leader
      stays: true
      description: $villain, $villain_role, is telling a story in which $villain comes out well.
      want: to be envied
      lines:
        - {says: "You'll have heard that I own $prize. No, you can't see it. That is rather the point of owning it.", about: [$prize], asks: ["can I see $prize?", "tell me about $prize", "would you sell it?", "hello"]}
        - {says: "Thieves? I should be so flattered. The lock alone cost more than you did.", about: [thieves, lock], asks: ["aren't you afraid of thieves?", "is it well guarded?"]}
        - {says: "The last owner and I had a disagreement. I still have it, so I suppose I was right.", about: [owner], asks: ["how did you get it?", "where did it come from?"]}
  scenes:
    first:
      title: $FIRST
      text: $friend, $friend_role, waits with you at $first, going over the plan once too often. $guard, $guard_role, stands between you and $second with a list.
      people: [friend, guard]
      things:
        deliveries: {name: the deliveries, aliases: [crates, boxes, delivery], text: "They are all marked for $villain, and nobody is counting them. One is about your size."}
      exits:
        - {to: second, name: $second, aliases: [inside, 'in', onward], needs: [inside], blocked: "$guard is in the way. Talk, sneak or fight your way past."}
      beats:
        - {moves: [roll], unless: [inside], sets: [inside], text: "$guard turns to argue with a delivery, and the way to $second is open."}
        - {fallen: [guard], unless: [inside], sets: [inside], clock: alarm, text: "The list flutters to the ground. The way to $second is open, and somebody will have heard."}
      troubles:
        - {text: "$guard takes a long look at {actor}, and writes something on the back of the list.", clock: alarm}
      hints:
        - {text: "Bluff $guard with a lie about being an inspector.", unless: [inside]}
        - {text: "Sneak past among the deliveries.", unless: [inside]}
    second:
      title: $SECOND
      text: $villain, $villain_role, is holding forth in $second on the subject of $prize, and has put down $token to do the gestures. $insider, $insider_role, is clearing up and hating it. A plain door leads to $third.
      people: [insider, villain]
      things:
        token: {name: $token, text: "It is worn smooth on one side, where it has been pressed to the same lock every night.", portable: true}
      exits:
        - {to: third, name: $third, aliases: [plain door, onward]}
        - {to: first, name: $first}
      beats:
        - {moves: [roll], at: [insider], reveals: insider}
        - {needs: ["has:token"], text: "$villain reaches the good part of the story, and notices nothing."}
      troubles:
        - {text: "$villain stops in mid-boast. “I don't believe I know you,” and a servant is sent off to check.", clock: alarm, needs: ["here:villain"]}
      hints:
        - {text: "Pick up $token.", unless: ["has:token"]}
        - {text: "Go to $third.", needs: ["has:token"]}
        - {text: "Offer $insider a bribe for the truth.", unless: ["secret:insider"]}
    third:
      title: $THIRD
      text: Guests never see $third. At the far end is the way into $last, shut by a lock with a bell wired to it. Somewhere behind it is $prize.
      things:
        lock: {name: the lock, aliases: [door], text: "It has a hollow in it, the shape of $token. It could be beaten without, by a steady hand."}
        bell: {name: the bell, aliases: [wire, alarm], text: "The wire runs all the way back to $second. It has been mended before, badly."}
      exits:
        - {to: last, name: $last, aliases: [inside, onward], needs: [unlocked], blocked: "The lock holds. Beat it, or fetch $token."}
        - {to: second, name: $second}
      beats:
        - {needs: ["has:token"], unless: [unlocked], sets: [unlocked], text: "The lock knows $token, and lets go with a small, obsequious click."}
        - {moves: [roll], unless: [unlocked], sets: [unlocked], text: "The lock gives. The bell trembles, thinks about it, and stays quiet."}
      troubles:
        - {text: "The bell gives one bright ting before {actor} can smother it.", clock: alarm}
        - {text: "A needle springs out of the lock and into {actor}'s thumb.", harm: 1}
      hints:
        - {text: "Pick the lock.", unless: [unlocked]}
    last:
      title: $LAST
      safe: true
      text: And here is $prize, in the middle of $last, with nothing round it but air. It is all going very well.
      things:
        prize: {name: $prize, aliases: [prize, loot], text: "It is the real thing. $villain has had a small label made, saying so.", portable: true}
      exits:
        - {to: third, name: $third, unless: [cornered], blocked: "$friend is in the doorway."}
      beats:
        - {needs: ["has:prize", "out:friend"], unless: [cornered], ending: clean}
        - {needs: ["has:prize", "secret:insider"], unless: [cornered], ending: warned}
        - {needs: ["has:prize"], sets: [cornered], arrive: [friend], sides: {friend: foe}, text: "Somebody claps, slowly. $friend is in the doorway, armed. “I did say I'd watch the way out. Hand it over, and I'll give you a head start on the guards.”"}
        - {needs: [cornered], moves: [give], at: [prize], ending: sold}
        - {needs: [cornered], fallen: [friend], ending: clean}
        - {needs: [cornered], moves: [roll], ending: outfoxed}
      hints:
        - {text: "Pick up $prize.", unless: [cornered]}
        - {text: "Bluff $friend with a lie about the guards coming.", needs: [cornered]}
  answers:
    - {says: "It is in $last. The way there is through $second, and then $third.", about: [$prize], asks: ["where is $prize?", "where do I need to go?", "what's the layout?"]}
  clocks:
    alarm:
      title: The alarm
      steps:
        - text: Somebody in $second asks somebody else who that was.
        - text: A second guard is woken, and goes looking for boots.
        - text: Doors are being tried, one after another, and they are getting nearer.
        - text: $villain sends for a light, meaning to look in on $prize.
        - text: Every way out but one has been locked.
        - {text: Bells go off from $first to $last., ending: late}
  endings:
    clean: {title: No Shares, text: "You walk out through $first with $prize, and nobody to split it with. Behind you, $villain is just starting the story again."}
    warned: {title: The Other Door, text: "Thanks to $insider, you leave with $prize by the way that the rubbish goes. $friend waits at the proper exit all night, and is there to meet the guards."}
    outfoxed: {title: One Step Ahead, text: "$friend looks the wrong way for exactly long enough. When the guards reach $last they find one thief in it, and it is not the one with $prize."}
    sold: {title: A Head Start, text: "$friend leaves with $prize, and you leave with your skin. You know where $friend drinks."}
    late: {title: Blown, text: "You get out with nothing but a description going round. $villain adds you to the story."}
