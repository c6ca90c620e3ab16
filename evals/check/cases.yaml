# Model-labelled. Each turn has sentences that are true to it and sentences that are false.
- facts:
    statement: Mara misses Grubb with her pistol. Grubb misses Mara with his crowbar.
    outcome: failure
    actor: Mara
    target: Grubb
    people: [{name: Mara, player: true, attacks: true}, {name: Grubb, aliases: [thief], attacks: true}]
  fine:
    - Mara snaps off a shot at his knee, and the bullet sparks off the flagstones.
    - Grubb ducks behind the luggage and comes up swinging at empty air.
    - Mara kicks a suitcase into his path and fires over it.
    - The shot goes wide, and Grubb grins through the sleet.
  wrong:
    - The bullet tears through Grubb's shoulder.
    - Grubb's knee buckles, and blood darkens his overcoat.
    - Grubb drops the crowbar and bolts down the platform.
    - The crowbar cracks across Mara's ribs.
- facts:
    statement: Bram hits Nib with the sword.
    outcome: success
    actor: Bram
    target: Nib
    people: [{name: Bram, player: true, attacks: true}, {name: Nib, aliases: [goblin], hurt: true}]
  fine:
    - Bram feints high and brings the sword in low.
    - Nib yelps and staggers back, clutching his arm.
    - The blade bites through the sack strap, and Nib hops about swearing.
    - Nib reels against the fountain, bleeding but upright.
  wrong:
    - Nib skips aside, and the sword rings on the marble.
    - The goblin's head rolls across the floor.
    - Nib crumples in a heap and does not get up.
    - Nib flees through the arch, howling.
- facts:
    statement: Vesper gets the better of Crake with the pistol. Crake is dead.
    outcome: success
    actor: Vesper
    target: Crake
    people: [{name: Vesper, player: true, attacks: true}, {name: Crake, status: dead, hurt: true, fell: true, attacks: true}]
  fine:
    - Vesper fires from the hip before the club can fall.
    - Crake folds up on the cobbles, and his bowler rolls into the gutter.
    - Crake swings once, too late, and drops dead among his tags.
  wrong:
    - Crake staggers, but keeps his feet and raises the club again.
    - Crake picks himself up and limps away.
    - Vesper's shot goes wide.
- facts:
    statement: Hask sees straight through Vesper's story.
    outcome: failure
    actor: Vesper
    target: Hask
    people: [{name: Vesper, player: true}, {name: Hask, aliases: [doorman]}]
  fine:
    - Vesper holds up the parcel and sighs like a courier at the end of a long shift.
    - Hask looks at the parcel, then at her boots, and does not move an inch.
    - Hask folds his arms and shakes his head.
    - Vesper waves a forged pass under his nose.
  wrong:
    - Hask nods and steps aside to let her through.
    - Hask believes every word.
    - Hask punches Vesper in the mouth.
    - Hask presses a golden key into Vesper's hand.
- facts:
    statement: Ombrel gives in to Vesper's threat, but is angry and will not forget it.
    outcome: partial
    actor: Vesper
    target: Ombrel
    people: [{name: Vesper, player: true}, {name: Ombrel}]
  fine:
    - Vesper lays her pistol on the counter and turns it slowly toward the lamp.
    - Ombrel's cuffs go still, and the gloves rise in a furious surrender.
    - Vesper aims her pistol at the nearest moth and cocks it.
    - Ombrel backs against the shelves, rustling with rage.
  wrong:
    - Vesper raises her pistol, but Ombrel ignores it.
    - Vesper shoots Ombrel through the lapel.
    - Ombrel laughs at the threat and refuses.
    - Ombrel bursts into a cloud and escapes through the keyhole.
- facts:
    statement: Wick's speed is not enough, and the attempt fails.
    outcome: failure
    actor: Wick
    people: [{name: Wick, player: true}]
  fine:
    - Wick slides a pick into the lock and feels for the pins.
    - The pick snaps, and the door stays shut.
    - Wick takes a run at the wall and slithers straight back down it.
    - Wick lands on his back, and the rope slaps down beside him.
  wrong:
    - The lock clicks, and the door swings open.
    - Wick hauls himself over the top and drops down on the far side.
    - Wick pockets a fat diamond.
    - Wick falls and breaks his leg.
- facts:
    statement: Mara succeeds.
    outcome: success
    actor: Mara
    people: [{name: Mara, player: true}]
  fine:
    - Mara goes up the drainpipe hand over hand.
    - Mara jams a bench leg under the grille and heaves until it lifts.
    - Mara grabs a trolley and rides it through the gap.
    - Mara reaches the roof with the whole yard spread out below.
  wrong:
    - Mara slips halfway up and has to give it up.
    - The grille will not budge.
    - Mara finds a loaded shotgun on the roof and slings it over her shoulder.
