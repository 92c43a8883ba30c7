<TextureAtlas imagePath="page.png" scale="1">
<SubTexture name="run10001" x="1" y="2" width="8" height="6" frameX="-1" frameY="-2" frameWidth="12" frameHeight="10" pivotX="3" pivotY="4"/>
<SubTexture name="run10002" x="9" y="2" width="8" height="6" rotated="true"/>
<SubTexture name="jump_1.png" x="0" y="0" width="2" height="2"/>
</TextureAtlas>
