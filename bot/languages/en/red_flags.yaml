words: {}
emergency:
  breathing: [cant breathe, chest pain, unconscious]
urgent: {}
