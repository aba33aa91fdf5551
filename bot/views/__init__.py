"""Boards and standings as Discord messages."""
