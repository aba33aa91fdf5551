"""Scripted players, who show what each game's levels and hints are worth."""
