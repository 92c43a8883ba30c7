<?xml version="1.0" encoding="UTF-8"?>
<tileset name="square" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="square.png" width="32" height="32"/>
</tileset>
