"""What a message asks for, learned from each language's examples and the clinic's own."""

from bot.dialogue.understanding.intents.classifier import Guess, IntentClassifier

__all__ = ["Guess", "IntentClassifier"]
