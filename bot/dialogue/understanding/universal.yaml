# Understood in every language, and a sign of none. The format is that of a language's reader.yaml.
alone:
  "yes": ok, okay, oke, ок, окей, yes, +, + 1, 👍, 👌, ✅, ✔, ☑, 🆗, 💯
  "no": no, 👎, ❌, ✖, ❎, 🚫, ⛔, 🙅
  unsure: 🤔, 🤷, 😕, 😐, 🙄
  thanks: 🙏
  greet: 👋
  angry: 🤬, 😡, 🖕
  stop: stop, unsubscribe
  resume: start, unstop
courtesy: 🙂, 😊, ☺, 😀, 😃, 😄, 😁, 😉, 🤗, 🥰, 😍, ❤, 💙, 💚, 🌸, 🌷, 🌹, 🎉, 👏, 🤝, ✨, 🙏, pls, thanks, thx
