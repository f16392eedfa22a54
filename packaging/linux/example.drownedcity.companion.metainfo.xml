<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.drownedcity.companion</id>
  <name>The Drowned City</name>
  <summary>Campaign guide, log and chaos bag for your table</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      An unofficial companion for The Drowned City, a campaign of Arkham Horror: The Card Game. It guides a group from
      the Prologue to an Epilogue, keeps the campaign log, draws from the chaos bag and gives exact odds.
    </p>
    <p>It works offline and saves as you go. It is a fan-made tool, and you need the game to play.</p>
  </description>
  <launchable type="desktop-id">drowned-city.desktop</launchable>
  <provides>
    <binary>drowned-city</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
