<TextureAtlas imagePath="sheet.png">
  <SubTexture name="weed" x="0" y="0" width="70" height="230"/>
  <SubTexture name="clam" x="72" y="0" width="240" height="220"/>
  <SubTexture name="ray" x="314" y="0" width="48" height="200"/>
  <SubTexture name="seabed" x="364" y="0" width="640" height="200"/>
  <SubTexture name="no_star" x="0" y="232" width="120" height="120"/>
  <SubTexture name="star" x="122" y="232" width="120" height="120"/>
  <SubTexture name="cursor" x="244" y="232" width="92" height="92"/>
  <SubTexture name="bubble" x="338" y="232" width="88" height="88"/>
  <SubTexture name="current" x="428" y="232" width="88" height="80"/>
  <SubTexture name="drop" x="518" y="232" width="80" height="80"/>
  <SubTexture name="fish" x="600" y="232" width="80" height="80"/>
  <SubTexture name="jellyfish" x="682" y="232" width="80" height="80"/>
  <SubTexture name="pearl" x="764" y="232" width="80" height="80"/>
  <SubTexture name="sand" x="846" y="232" width="80" height="80"/>
  <SubTexture name="shell" x="928" y="232" width="80" height="80"/>
  <SubTexture name="starfish" x="0" y="354" width="80" height="80"/>
  <SubTexture name="tile" x="82" y="354" width="80" height="80"/>
  <SubTexture name="turtle" x="164" y="354" width="80" height="80"/>
  <SubTexture name="lock" x="246" y="354" width="56" height="56"/>
  <SubTexture name="beam" x="304" y="354" width="128" height="48"/>
  <SubTexture name="tick" x="434" y="354" width="40" height="40"/>
  <SubTexture name="pause" x="476" y="354" width="32" height="32"/>
</TextureAtlas>
