"""Plays through clients of OpenAI's chat API, which resend the whole history each time."""
