"""Play sessions. `service.Sessions` is the one door, and every shell goes through it."""
