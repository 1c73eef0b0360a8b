words: {}
emergency:
  breathing: [khó thở, co giật]
urgent: {}
