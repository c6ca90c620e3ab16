id: nexus-d100
title: The Nexus
summary: "A percentile game of mortal souls in a dying universe, where death is only a delay."
engine: nexus
