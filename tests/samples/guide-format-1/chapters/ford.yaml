title: The Ford
gather: [items: [two dice]]
steps:
  - setup:
      - do: Set the depth to 2.
      - diagram: river
  - play:
      - {ask: dropped, kind: number, prompt: Coins dropped, max: coins, then: [remove: {coins: answer}]}
    resolutions: {across: {}, swept: {}}
  - ask: slipped
    kind: flag
    prompt: Who slipped?
    per_character: true
    default: weather == 'wet'
    then: [{use: soak, with: {why: A slip}}]
  - go: resolution
sections:
  across:
    - {each: wounds, then: [say: "{name} limps ashore."]}
    - recap: You waded across.
    - {result: win, epilogue: 2}
    - end: You are across.
  swept:
    - {use: soak, with: {why: The current}}
    - later: Start downstream.
    - if: anyone(wounds < 2)
      then: [next: bank]
      else: [result: lose, end: The river wins.]
table:
  layouts:
    river: {title: The river, rows: [[{name: Bank, kind: start}, "?", Far bank]]}
