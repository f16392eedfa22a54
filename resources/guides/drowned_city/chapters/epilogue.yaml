title: Epilogue
page: 52
steps:
  - if: arkham_annihilated
    then:
      - found: Cthulhu annihilated the city of Arkham, so another must tell the tale.
      - epilogue: 1
      - title: "Epilogue 1: a report by Minnie Klein, August 20"
        page: 52
        story: >-
          It is two months since Arkham fell, and the authorities still blame a storm. Other cities along the coast have
          been struck since. Of those who were there, some have never woken and the rest are in asylums; the townsfolk who
          got away are scattered among the neighbouring towns. The university is thought to be past saving. Nobody lives
          in Arkham now.
  - if: driven_away or banished_arkham_destroyed
    then:
      - if: driven_away
        then:
          - found: Cthulhu was driven away, so the peace is an uneasy one.
        else:
          - found: Arkham was destroyed, so the peace is an uneasy one.
      - epilogue: 2
      - title: "Epilogue 2: Andy writes to Ruby, September 18"
        page: 52
        story: >-
          Thank you for asking me to Paris, but I cannot come. The town is mending slowly; they say it was a hurricane,
          and anyone who says otherwise is put away. I still have the dreams. He will be back, Ruby, and he will be angry,
          and I do not believe there is a weapon on earth that will stop him.
  - if: banished
    then:
      - found: Cthulhu was banished, so Arkham has a future.
      - epilogue: 3
      - title: "Epilogue 3: Andy writes to Ruby, September 18"
        page: 52
        story: >-
          I hope Paris suits you. New Horizons Industries is paying for the rebuilding, which goes at a great rate, and
          the Advertiser has offered me a steady job. Officially it was a hurricane, one that left footprints. I do not
          know whether he will come back. I only know that I owe you and our friends more than I can say.
  - if: halted_awakening
    then:
      - found: You halted Cthulhu’s awakening, so Arkham never knew.
      - epilogue: 4
      - title: "Epilogue 4: from your diary, May 30"
        page: 52
        story: >-
          We came home to find Tillinghast gone, and his shop with him. Ruby says that settles our debts, but I am not so
          sure. All Arkham is in blossom, and I cannot forget what I saw. I still do not know why R’lyeh rose, or when it
          will rise again.
  - if: won
    then:
      - end: You have won the campaign.
    else:
      - end: The campaign is lost.
