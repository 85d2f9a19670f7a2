<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diplomat">
    <comment>Diplomat game</comment>
    <comment xml:lang="da">Spil fra Diplomaten</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.diplomat"/>
  </mime-type>
</mime-info>
