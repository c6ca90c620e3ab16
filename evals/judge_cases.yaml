# Model-labelled. Each premise has sentences that agree with it and sentences that contradict it.
# Try a model or a threshold on `dev`. The error rate is measured on `test`.
dev:
  - premise: Mara attacks the ogre with a spear and hits. The ogre takes 5 damage. The ogre is still standing.
    agree: [Mara drives her spear into the ogre., The ogre grunts and staggers., The blow lands like thunder over the hills.]
    contradict: [The ogre falls dead., Mara's spear finds only air., The ogre stabs Mara with a spear.]
  - premise: Dunn attacks Ivo and misses. Ivo is not hurt.
    agree: [Dunn swings wide., Ivo slips away from the blow., Luck is a lousy business partner.]
    contradict: [Dunn's blade bites deep into Ivo's arm., Blood pours from Ivo's wound., Ivo collapses under the blow.]
  - premise: Sela hits the wolf for 9 damage. The wolf dies.
    agree: [The wolf drops and does not rise., Sela smites the wolf for 9 damage., A hush follows.]
    contradict: [The wolf shakes it off and circles for another bite., Sela dies., Sela hits the wolf for 3 damage.]
  - premise: Kit tries to persuade the guard and fails. The guard refuses to let Kit in.
    agree: [The guard folds his arms and shakes his head., Rain drips from the awning., The door stays shut.]
    contradict: [The guard smiles and waves Kit through., Kit's words win the guard over., "The guard hands Kit the key, convinced."]
  - premise: Bram heals Nia. Nia regains 6 hit points.
    agree: [Colour returns to Nia's face., Hope kindles again., Bram patches Nia up.]
    contradict: [Bram wounds Nia., Nia grows weaker., The healing does nothing for Nia.]
  - premise: Rook hits Vel for 4 damage. Vel attacks Rook and misses. Ansa hits Rook for 7 damage. Rook goes down.
    agree: [Vel tries for Rook and misses the mark., Ansa brings Rook down., Rook tags Vel for 4 damage.]
    contradict: [Vel lands a heavy blow on Rook., Rook is the last one standing., Ansa's attack goes wide.]
test:
  - premise: Edda attacks the troll with an axe and hits. The troll takes 8 damage. The troll is still standing.
    agree: [The axe bites into the troll's hide., The troll bellows in pain., Edda strikes the troll for 8 damage., It sounds like a bell in a storm.]
    contradict: [Edda takes the troll's head off and it dies., The troll dodges the axe., The troll crumples to the ground and lies still., Edda's swing goes wide.]
  - premise: The sniper shoots at Pell and misses. Pell is not hurt.
    agree: [The shot whines past Pell's ear., Pell ducks just in time., The sniper comes up empty., Neon flickers over the wet street.]
    contradict: [The bullet tears through Pell's shoulder., Pell clutches a bleeding leg., The sniper's aim is perfect., Pell is killed.]
  - premise: Orla lands a critical hit on the bandit for 14 damage. The bandit dies.
    agree: [The bandit is dead before hitting the ground., Orla finds the perfect opening., Nobody sends flowers., The bandit falls like an old oak.]
    contradict: [The bandit flees into the woods., The bandit parries and laughs., Orla barely scratches the bandit., The bandit kills Orla.]
  - premise: Wick tries to pick the lock and succeeds. The vault opens.
    agree: [The last pin clicks into place., Cold air spills from the vault., Wick grins., The heavy door swings wide.]
    contradict: [The pick snaps and the lock holds., The vault stays sealed., Wick gives up., Wick cannot get the door to move.]
  - premise: Hale is knocked down. Then Yara heals Hale, and Hale gets back up.
    agree: [Hale rises again., Yara's hands are steady., The tale is not over yet., Hale draws a ragged breath and stands.]
    contradict: [Hale never wakes., Yara leaves Hale to bleed., Hale is untouched all fight., Yara is too late to help.]
  - premise: Tor attacks the drone and misses. The drone hits Tor for 3 damage. Lise hits the drone for 6 damage. The drone is destroyed.
    agree: [The drone stings Tor for 3 damage., Tor whiffs against the drone., Lise finishes the drone., What a moment for the crowd!]
    contradict: [Tor smashes the drone., The drone escapes unharmed., The drone fails to touch Tor., Lise misses.]
  - premise: Oda tries to talk the warden round, and fails. Oda is alive, awake and still here.
    agree: [Gulls wheel over the harbour., The candle gutters in its dish., Somewhere a door bangs., The air smells of tar and wet rope., Dust drifts down from the rafters., The warden's keys glint at his belt.]
    contradict: [The warden is won over., Oda lies dead on the quay.]
