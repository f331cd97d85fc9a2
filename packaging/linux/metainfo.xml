<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Tic-Tac-Toe</name>
  <summary>Noughts and crosses with a coach that explains</summary>
  <developer_name>The tictactoe contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND CC-BY-SA-4.0</project_license>
  <description>
    <p>
      Play tic-tac-toe with a friend, or with the computer at one of four levels. A coach gives
      hints, shows why a move is good and reviews your games. Lessons and puzzles teach each mode.
    </p>
    <p>
      Besides the classic game there are Ultimate, Vanishing, Misère, Gomoku and boards of your own
      size. Every move is saved, so a game resumes where you left it.
    </p>
  </description>
  <launchable type="desktop-id">tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <binary>tictactoe-console</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
