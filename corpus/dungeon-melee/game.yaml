id: dungeon-melee
title: Dungeon Melee
summary: "Dungeon World with a rougher melee: fight for control, and carry your wounds."
engine: dungeon_melee
credits: Built on Dungeon World, by Sage LaTorra and Adam Koebel (CC BY 3.0).
