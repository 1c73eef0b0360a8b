words: {}
emergency:
  breathing: [задыха*, потерял* сознание]
urgent: {}
