// Turns the microphone's sound into the phone's: 16-bit samples at 8 kHz, 20 ms to a message.
registerProcessor("microphone", class extends AudioWorkletProcessor {
  packet = new Int16Array(160);
  filled = 0;
  phase = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      this.phase += 8000;
      if (this.phase < sampleRate) continue;
      this.phase -= sampleRate;
      this.packet[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.packet.length) {
        this.port.postMessage(this.packet);
        this.filled = 0;
      }
    }
    return true;
  }
});
