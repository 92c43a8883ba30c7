<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cliffs" tilewidth="64" tileheight="64" tilecount="40" columns="8">
 <image source="../images/cliffs/tiles.png" width="512" height="320"/>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,64 64,32 64,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="36" width="64" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="23" duration="180"/>
  </animation>
 </tile>
 <tile id="29" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="40" width="48" height="24"/>
  </objectgroup>
 </tile>
</tileset>
