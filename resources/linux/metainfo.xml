<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@NAME@</name>
  <name xml:lang="da">Diplomaten</name>
  <summary>A hard but fair patience for two packs</summary>
  <summary xml:lang="da">En svær, men retfærdig kabale med to spil kort</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>Diplomat is a patience with two packs, eight rows and one pass through the stock. It saves every move, grades its deals, and has a coach that never looks at a hidden card.</p>
    <p xml:lang="da">Diplomaten er en kabale med to spil kort, otte rækker og én gennemgang af håndbunken. Den gemmer hvert træk, har fire sværhedsgrader og en træner, der aldrig ser på de skjulte kort.</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>diplomat</binary>
    <mediatype>application/x-diplomat</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
