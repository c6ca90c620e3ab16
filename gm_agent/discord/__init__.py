"""The Discord bot: a shell over the play service."""
