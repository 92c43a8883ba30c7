<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="96" tileheight="96" tilecount="24" columns="8" objectalignment="center">
 <image source="../images/things.png" width="768" height="288"/>
 <tile id="0" type="coin"/>
 <tile id="4" type="heart"/>
 <tile id="6" type="star"/>
 <tile id="7" type="crate"/>
 <tile id="9" type="crab"/>
 <tile id="11" type="bee"/>
 <tile id="13" type="ember"/>
 <tile id="16" type="checkpoint"/>
 <tile id="20" type="spring"/>
</tileset>
