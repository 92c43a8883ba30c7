<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="4" tileheight="4" tilecount="4" columns="2">
 <image source="../Art/tiles.png" width="8" height="8"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="500"/>
   <frame tileid="2" duration="500"/>
  </animation>
 </tile>
</tileset>
