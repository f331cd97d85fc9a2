<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@launcher-name@</name>
  <summary>@launcher-summary@</summary>
  <developer_name>The tictactoe contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND CC-BY-SA-4.0</project_license>
  <description>
    <p>@launcher-about-coach@</p>
    <p>@launcher-about-modes@</p>
  </description>
  <launchable type="desktop-id">tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <binary>tictactoe-console</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <internet>always</internet>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
