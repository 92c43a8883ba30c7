<?xml version="1.0" encoding="UTF-8"?>
<!-- note -->
<map a="1.5" b="yes" c="Zoë &amp; &#x1F642;">
<d>text<![CDATA[<raw>]]></d><e/>
</map>
