id: infinite-city
title: Infinite City
summary: "Magic, psychics and alien technology in a city where realities meet. One roll settles a whole fight."
engine: infinite_city
credits: Draws on Apocalypse World and on Nexus, the Infinite City.
