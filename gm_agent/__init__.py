"""An AI game master for tabletop role-playing games."""
