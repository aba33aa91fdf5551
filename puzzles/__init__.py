"""The rules of the games: standard library only, with no Discord, clock or database."""
