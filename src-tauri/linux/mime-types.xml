<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The system already knows *.sgf, as application/x-go-sgf. -->
  <mime-type type="application/x-hex-sgf">
    <comment>Hex game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hex-game"/>
    <glob pattern="*.hsgf"/>
  </mime-type>
</mime-info>
