title: The Bank
steps:
  - {title: The river, story: "It’s wide, and the day is {weather}."}
  - form:
      - {ask: leader, kind: character, prompt: "Who leads?", then: [record: led]}
      - {ask: finds, kind: draw, prompt: Search the reeds., options: {rope: {label: Rope}, oar: {label: Oar}}, then: [add: {pack: =answer}]}
  - ask: way
    prompt: How do you cross?
    options:
      ferry: {label: By ferry, requires: rich, locked: "It costs {toll}.", then: [go: ferry]}
      ford: {label: On foot, then: [next: ford]}
sections:
  ferry:
    - {remove: {coins: toll}, record: paid}
    - result: win
    - end: You are across.
