<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tall" tilewidth="22" tileheight="30" tilecount="4" columns="2">
 <tileoffset x="-3" y="5"/>
 <image source="tall.png" width="44" height="60"/>
</tileset>
