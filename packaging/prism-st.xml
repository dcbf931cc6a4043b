<?xml version="1.0" encoding="UTF-8"?>
<!-- PGN is not here, because the shared database defines it. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-prism-st-replay">
    <comment>Prism ST game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="prism-st"/>
    <glob pattern="*.replay"/>
    <glob pattern="*.lzc"/>
    <magic>
      <match type="string" offset="0:3" value="prism-st replay"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-chess-fen">
    <comment>Chess position</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fen"/>
  </mime-type>
</mime-info>
