// The page's end of a test call. bot/adapters/phone/browser_call.py describes the messages.
const byId = (id) => document.getElementById(id);
const [form, state, captions, keypad] = ["handset", "state", "captions", "keypad"].map(byId);
let current = null;

class Call {
  audio = new AudioContext();
  sounds = 0;

  async start() {
    show(true, state.dataset.connecting);
    captions.replaceChildren();
    await this.openMicrophone();
    const answer = await fetch(form.action, { method: "POST", headers: { "x-csrf": form.dataset.csrf } });
    if (!answer.ok) return this.end(await answer.text());
    const address = new URL((await answer.json()).socket, location.href.replace(/^http/, "ws"));
    if (current !== this) return this.stopMicrophone();
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onmessage = ({ data }) => (typeof data === "string" ? this.told(JSON.parse(data)) : this.play(data));
    this.socket.onclose = () => this.end(this.answered ? state.dataset.ended : state.dataset.failed);
  }

  // Without one, as on a page that is not https, the keypad still works.
  async openMicrophone() {
    try {
      this.microphone = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true } });
      await this.audio.audioWorklet.addModule(form.dataset.microphone);
    } catch {
      return;
    }
    const sampler = new AudioWorkletNode(this.audio, "microphone", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" });
    const lowPass = () => new BiquadFilterNode(this.audio, { frequency: 3400 });
    this.audio.createMediaStreamSource(this.microphone).connect(lowPass()).connect(lowPass()).connect(sampler);
    sampler.port.onmessage = ({ data }) => this.send(data);
  }

  stopMicrophone() {
    this.microphone?.getTracks().forEach((track) => track.stop());
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message);
  }

  told(message) {
    if (message.answered) {
      this.answered = true;
      keypad.disabled = false;
      show(true, this.microphone ? state.dataset.talking : state.dataset.keys_only);
    }
    if (message.stop && this.playing) {
      this.playing.onended = null;
      this.playing.stop();
    }
    for (const who of ["bot", "caller"]) if (message[who]) caption(who, message[who]);
  }

  play(pcm) {
    const samples = Float32Array.from(new Int16Array(pcm), (sample) => sample / 32768);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: 8000 });
    const played = ++this.sounds;
    buffer.copyToChannel(samples, 0);
    this.playing = new AudioBufferSourceNode(this.audio, { buffer });
    this.playing.onended = () => this.send(JSON.stringify({ played }));
    this.playing.connect(this.audio.destination);
    this.playing.start();
  }

  end(text) {
    this.stopMicrophone();
    if (current !== this) return;
    current = null;
    this.socket?.close();
    this.audio.close();
    keypad.disabled = true;
    show(false, text);
  }
}

function show(calling, text) {
  byId("call").hidden = calling;
  byId("hang-up").hidden = !calling;
  state.textContent = text;
}

function caption(who, text) {
  captions.append(Object.assign(document.createElement("p"), { className: who, textContent: text }));
  captions.scrollTop = captions.scrollHeight;
}

function press(key) {
  if (keypad.disabled || !/^[0-9*#]$/.test(key)) return;
  current.send(JSON.stringify({ key }));
  caption("caller", key);
}

form.onsubmit = (event) => {
  event.preventDefault();
  const call = (current = new Call());
  call.start().catch(() => call.end(state.dataset.failed));
};
byId("hang-up").onclick = () => current.end(state.dataset.ended);
keypad.onclick = ({ target }) => press(target.value);
document.onkeydown = ({ key, repeat }) => repeat || press(key);
