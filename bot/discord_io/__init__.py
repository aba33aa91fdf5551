"""Talking to Discord: replies, paced sending, limits, permissions and control ids."""
