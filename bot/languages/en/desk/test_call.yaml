test_call:
  title: Test call
  call: Call
  hang_up: Hang up
  hint: Talk to the bot as a patient on the phone would. Headphones work best.
  connecting: Connecting… The first call downloads the speech models, which can take a few minutes.
  talking: Speak, or press the keys.
  keys_only: There is no microphone, so use the keys. A browser allows one only on https or localhost.
  ended: The call has ended.
  failed: The call did not go through. Try again.
  captions: What was said
  keypad: Keypad
  busy: Other test calls are going on. Try again when one has ended.
  no_speech: "The bot cannot speak or listen yet. {cause}"
  not_installed: "Calls need the phone extra and the program espeak-ng. Install them, and start the bot again:"
