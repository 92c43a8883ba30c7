<TextureAtlas imagePath="sheet@2x.png">
  <SubTexture name="weed" x="0" y="0" width="140" height="460"/>
  <SubTexture name="clam" x="144" y="0" width="480" height="440"/>
  <SubTexture name="ray" x="628" y="0" width="96" height="400"/>
  <SubTexture name="seabed" x="728" y="0" width="1280" height="400"/>
  <SubTexture name="no_star" x="0" y="464" width="240" height="240"/>
  <SubTexture name="star" x="244" y="464" width="240" height="240"/>
  <SubTexture name="cursor" x="488" y="464" width="184" height="184"/>
  <SubTexture name="bubble" x="676" y="464" width="176" height="176"/>
  <SubTexture name="current" x="856" y="464" width="176" height="160"/>
  <SubTexture name="drop" x="1036" y="464" width="160" height="160"/>
  <SubTexture name="fish" x="1200" y="464" width="160" height="160"/>
  <SubTexture name="jellyfish" x="1364" y="464" width="160" height="160"/>
  <SubTexture name="pearl" x="1528" y="464" width="160" height="160"/>
  <SubTexture name="sand" x="1692" y="464" width="160" height="160"/>
  <SubTexture name="shell" x="1856" y="464" width="160" height="160"/>
  <SubTexture name="starfish" x="0" y="708" width="160" height="160"/>
  <SubTexture name="tile" x="164" y="708" width="160" height="160"/>
  <SubTexture name="turtle" x="328" y="708" width="160" height="160"/>
  <SubTexture name="lock" x="492" y="708" width="112" height="112"/>
  <SubTexture name="beam" x="608" y="708" width="256" height="96"/>
  <SubTexture name="tick" x="868" y="708" width="80" height="80"/>
  <SubTexture name="pause" x="952" y="708" width="64" height="64"/>
</TextureAtlas>
