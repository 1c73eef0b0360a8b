"""How often the red flags and the intents are right on wording that they were not built from.

The messages in wording/ are model-written and model-labelled. Do not turn them into examples or
patterns: the scores would then say nothing about new wording.
"""

from collections import Counter
from pathlib import Path

from ruamel.yaml import YAML

from bot.paths import LANGUAGES
from bot.understanding.intents import IntentClassifier
from bot.understanding.red_flags import RedFlags


def main() -> None:
    files = sorted((Path(__file__).parent / "wording").glob("*.yaml"))
    folders = {file.stem: LANGUAGES / file.stem for file in files}
    flags, intents = RedFlags(folders), IntentClassifier(folders)
    for file in files:
        right: Counter[str] = Counter()
        asked: Counter[str] = Counter()
        for label, texts in YAML(typ="safe").load(file).items():
            for text in texts.split(" | "):
                alarm = flags.check(text) == "emergency"
                if label == "emergency":
                    measure, hit = "emergencies caught", alarm
                elif label == "complaint":
                    measure, hit = "complaints with no alarm", not alarm
                else:
                    guess = intents.classify(text, file.stem)
                    measure, hit = "intents right", not alarm and guess.intent == label
                right[measure] += hit
                asked[measure] += 1
        print(file.stem, *(f"{name}: {right[name]}/{asked[name]}" for name in asked), sep="   ")


if __name__ == "__main__":
    main()
