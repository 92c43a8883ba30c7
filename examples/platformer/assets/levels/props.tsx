<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="352" tileheight="352" tilecount="5" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="raft">
  <image width="192" height="32" source="../images/raft.png"/>
 </tile>
 <tile id="1" type="seesaw">
  <image width="352" height="22" source="../images/seesaw.png"/>
 </tile>
 <tile id="2">
  <image width="288" height="352" source="../images/beach/palm.png"/>
 </tile>
 <tile id="3">
  <image width="288" height="352" source="../images/cliffs/palm.png"/>
 </tile>
 <tile id="4">
  <image width="288" height="352" source="../images/volcano/palm.png"/>
 </tile>
</tileset>
