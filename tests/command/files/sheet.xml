<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="Art/tiles.png">
 <SubTexture name="trimmed" x="4" y="0" width="4" height="4" frameX="-1" frameY="-3" frameWidth="6" frameHeight="8"/>
 <SubTexture name="Zoë" x="0" y="4" width="4" height="4" pivotX="1.5" pivotY="2"/>
</TextureAtlas>
