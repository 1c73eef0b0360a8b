# Understood in every language, and a sign of none. The format is that of a language's words.yaml.
answer:
  "yes": ["ok | okay | okey | oke | ок | окей | yes | + | + 1 | 👍 | 👌 | ✅ | ✔ | ☑ | 🆗 | 💯"]
  "no": ["no | 👎 | ❌ | ✖ | ❎ | 🚫 | ⛔ | 🙅"]
  doubt: ["🤔 | 🤷 | 😕 | 😐 | 🙄"]
  filler: ["🙂 | 😊 | ☺ | 😀 | 😃 | 😄 | 😁 | 😉 | 🤗 | 🥰 | 😍 | ❤ | 💙 | 💚 | 🌸 | 🌷 | 🌹 | 🎉 | 👏 | 🤝 | ✨ | pls | plz"]
cue:
  thanks: ["🙏 | thanks | thx | tks"]
  greeting: ["👋"]
  angry: ["🤬 | 😡 | 🖕"]
naming:
  and: ["&"]
alone:
  stop: [stop | unsubscribe]
  resume: [start | unstop]
