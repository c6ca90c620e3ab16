# Ways of swaying someone, for choosing their written reaction where one move covers them all.
threat:
  moves: [bully]
  examples:
    - '"Drop it, or I shoot."'
    - '"Back off, unless you want to end up like your friend."'
    - '"Talk, or I start breaking fingers."'
    - '"One more step and you are dead."'
    - '"Surrender. You cannot win this."'
    - '"Last chance. Get out of my way."'
    - '"I will burn this place down with you in it."'
    - '"Run, while you still have legs."'
    - '"Tell me, or everyone hears what you did."'
    - '"Do you really want to die for him?"'
    - I threaten him
    - i intimidate the guard
    - i crack my knuckles and loom over her
    - i hold my knife to his throat and demand the key
    - i aim at his head and tell him to put it down
    - i grab him by the collar and snarl that he had better talk
    - i try to scare them off
    - i tell her she will regret it if she does not move
lie:
  moves: [trick]
  examples:
    - I lie and say that the captain sent us
    - i bluff that we have an army outside
    - i pretend to be an inspector
    - i claim to be his long lost cousin
    - i pose as a delivery man
    - i make up a story about a fire
    - i trick her into thinking the boss wants her
    - '"We are from head office, and this is an inspection." (we are not)'
    - '"The king sent me," I lie.'
    - '"Look out, behind you!" theres nothing there'
    - i flash a fake badge
    - i tell him its poisoned, which it isnt
appeal:
  moves: [network]
  examples:
    - '"Please, let us through. Lives depend on it."'
    - '"Ten coins if you look the other way."'
    - '"Help me, and I will see that you are paid."'
    - '"We want the same thing. Put it down and we can talk."'
    - '"I swear that they will be safe. Now tell me."'
    - '"It was you, and I can prove it."'
    - '"He is using you. Read this, and see for yourself."'
    - '"Nobody has to get hurt. I am not your enemy."'
    - '"I know you are frightened. Trust me."'
    - '"You have done your duty. Go home."'
    - i offer him my watch
    - i beg her to listen
    - i explain what happened and ask for his help
    - i try to talk him down
    - i convince her that we are on the same side
    - i flatter him and ask nicely
    - i promise to bring it back
    - i show her the evidence and ask her to stand aside
    - '"What would it take for you to help us?"'
    - name your price
    - can we make a deal
    - come on, be reasonable and let me by
