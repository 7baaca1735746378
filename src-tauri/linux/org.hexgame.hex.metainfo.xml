<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hexgame.hex</id>
  <name>Hex</name>
  <summary>Join your two edges of the board</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Hex is a board game for two. The players take turns to place a stone, and the first to join
      their two edges with a chain wins. It cannot end in a draw.
    </p>
    <p>Play on boards of many sizes, keep and analyse your games, and exchange them as SGF, all offline.</p>
  </description>
  <launchable type="desktop-id">hex-game.desktop</launchable>
  <provides>
    <binary>hex-game</binary>
    <binary>hex-cli</binary>
    <mediatype>application/x-hex-sgf</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
