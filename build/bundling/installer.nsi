; The Windows installer, for one user and with no administrator. installer.py gives the values.

; Wine without its 32-bit half runs only a 64-bit installer, but NSIS for Windows can't make one.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Presi"
!define GAME_IS_RUNNING 3  ; An exit code. NSIS uses 1 and 2 itself.
; Inside the game's folder, so that moving from and to them is only renaming.
!define NEW "$INSTDIR\.presi-new"
!define OLD "$INSTDIR\.presi-old"
!define MARKER "complete"

Name "Presi"
OutFile "${INSTALLER}"
BrandingText "Presi ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Presi"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Presi"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Presi Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${PICTURES}\Presi.ico"
!define MUI_UNICON "${PICTURES}\Presi.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\side-100.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_CUSTOMFUNCTION_GUIINIT ChoosePicture

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_RUN "$INSTDIR\Presi.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
; The page's second tick box is meant for a readme, but can call any function.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!define MUI_FINISHPAGE_SHOWREADME_NOTCHECKED
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks one of these, or else the first.
!insertmacro MUI_LANGUAGE English
LangString WelcomeTitle ${LANG_ENGLISH} "Welcome to Presi"
LangString Welcome ${LANG_ENGLISH} "Presi is the card game President, against bots or with friends at one screen.$\n$\nThis installs version ${VERSION} for your Windows account. If you have Presi already, it is replaced, and your matches and settings are kept.$\n$\nClick Install to begin."
LangString FinishTitle ${LANG_ENGLISH} "Presi is ready"
LangString Finish ${LANG_ENGLISH} "You will find it in the Start menu."
LangString Play ${LANG_ENGLISH} "&Play Presi now"
LangString OnDesktop ${LANG_ENGLISH} "Add a shortcut to the &desktop"
LangString Kept ${LANG_ENGLISH} "This removes Presi. Your matches and settings are kept, and will be there if you install it again."
LangString Running ${LANG_ENGLISH} "Presi is still open. Close the game, then click Retry.$\n$\nA match in progress is saved."
LangString InUse ${LANG_ENGLISH} "The files of Presi could not be replaced. Close any program that uses them, and try again.$\n$\nNothing was changed."
LangString TooOld ${LANG_ENGLISH} "Presi needs a 64-bit Windows 10 or later."

!insertmacro MUI_LANGUAGE Spanish
LangString WelcomeTitle ${LANG_SPANISH} "Te damos la bienvenida a Presi"
LangString Welcome ${LANG_SPANISH} "Presi es el juego de cartas del Presidente, contra bots o con amigos en una misma pantalla.$\n$\nSe instalará la versión ${VERSION} en tu cuenta de Windows. Si ya tienes Presi, se sustituye, y tus partidas y ajustes se conservan.$\n$\nPulsa Instalar para empezar."
LangString FinishTitle ${LANG_SPANISH} "Presi está listo"
LangString Finish ${LANG_SPANISH} "Lo encontrarás en el menú Inicio."
LangString Play ${LANG_SPANISH} "&Jugar a Presi ahora"
LangString OnDesktop ${LANG_SPANISH} "Añadir un acceso directo al &escritorio"
LangString Kept ${LANG_SPANISH} "Se quitará Presi. Tus partidas y ajustes se conservan, y seguirán ahí si vuelves a instalarlo."
LangString Running ${LANG_SPANISH} "Presi sigue abierto. Cierra el juego y pulsa Reintentar.$\n$\nLa partida en curso queda guardada."
LangString InUse ${LANG_SPANISH} "No se han podido sustituir los archivos de Presi. Cierra los programas que los usen y vuelve a intentarlo.$\n$\nNo se ha cambiado nada."
LangString TooOld ${LANG_SPANISH} "Presi necesita Windows 10 o posterior, de 64 bits."

!insertmacro MUI_LANGUAGE French
LangString WelcomeTitle ${LANG_FRENCH} "Bienvenue dans Presi"
LangString Welcome ${LANG_FRENCH} "Presi est le jeu de cartes du Président, contre des bots ou entre amis sur un même écran.$\n$\nLa version ${VERSION} va être installée pour ton compte Windows. Si tu as déjà Presi, il est remplacé, et tes parties et tes réglages sont conservés.$\n$\nClique sur Installer pour commencer."
LangString FinishTitle ${LANG_FRENCH} "Presi est prêt"
LangString Finish ${LANG_FRENCH} "Tu le trouveras dans le menu Démarrer."
LangString Play ${LANG_FRENCH} "&Jouer à Presi maintenant"
LangString OnDesktop ${LANG_FRENCH} "Ajouter un raccourci sur le &bureau"
LangString Kept ${LANG_FRENCH} "Presi va être retiré. Tes parties et tes réglages sont conservés, et tu les retrouveras si tu le réinstalles."
LangString Running ${LANG_FRENCH} "Presi est encore ouvert. Ferme le jeu, puis réessaie.$\n$\nLa partie en cours reste enregistrée."
LangString InUse ${LANG_FRENCH} "Les fichiers de Presi n’ont pas pu être remplacés. Ferme les programmes qui les utilisent, puis réessaie.$\n$\nRien n’a été modifié."
LangString TooOld ${LANG_FRENCH} "Presi demande Windows 10 ou plus récent, en 64 bits."

!insertmacro MUI_LANGUAGE German
LangString WelcomeTitle ${LANG_GERMAN} "Willkommen bei Presi"
LangString Welcome ${LANG_GERMAN} "Presi ist das Kartenspiel Präsident, gegen Bots oder mit Freunden an einem Bildschirm.$\n$\nVersion ${VERSION} wird für dein Windows-Konto installiert. Hast du Presi schon, wird es ersetzt. Deine Partien und Einstellungen bleiben erhalten.$\n$\nKlicke zum Start auf Installieren."
LangString FinishTitle ${LANG_GERMAN} "Presi ist bereit"
LangString Finish ${LANG_GERMAN} "Du findest es im Startmenü."
LangString Play ${LANG_GERMAN} "Presi &jetzt spielen"
LangString OnDesktop ${LANG_GERMAN} "Verknüpfung auf dem &Desktop anlegen"
LangString Kept ${LANG_GERMAN} "Presi wird entfernt. Deine Partien und Einstellungen bleiben erhalten und sind wieder da, wenn du es neu installierst."
LangString Running ${LANG_GERMAN} "Presi ist noch geöffnet. Schließe das Spiel und klicke auf Wiederholen.$\n$\nDie laufende Partie bleibt gespeichert."
LangString InUse ${LANG_GERMAN} "Die Dateien von Presi ließen sich nicht ersetzen. Schließe alle Programme, die sie benutzen, und versuche es noch einmal.$\n$\nEs wurde nichts geändert."
LangString TooOld ${LANG_GERMAN} "Presi braucht Windows 10 oder neuer, mit 64 Bit."

!insertmacro MUI_LANGUAGE Japanese
LangString WelcomeTitle ${LANG_JAPANESE} "Presiへようこそ"
LangString Welcome ${LANG_JAPANESE} "Presiは、CPUや友だちと1つの画面で遊べる大富豪です。$\n$\nバージョン${VERSION}をこのWindowsアカウントにインストールします。すでにある場合は置き換えますが、試合と設定は残ります。$\n$\n「インストール」を押すと始まります。"
LangString FinishTitle ${LANG_JAPANESE} "Presiの準備ができました"
LangString Finish ${LANG_JAPANESE} "スタートメニューから開けます。"
LangString Play ${LANG_JAPANESE} "今すぐPresiで遊ぶ(&P)"
LangString OnDesktop ${LANG_JAPANESE} "デスクトップにショートカットを作る(&D)"
LangString Kept ${LANG_JAPANESE} "Presiを削除します。試合と設定は残り、もう一度インストールすれば使えます。"
LangString Running ${LANG_JAPANESE} "Presiがまだ開いています。ゲームを閉じてから「再試行」を押してください。$\n$\n進行中の試合は保存されています。"
LangString InUse ${LANG_JAPANESE} "Presiのファイルを置き換えられませんでした。使用中のプログラムを閉じて、もう一度お試しください。$\n$\n何も変更されていません。"
LangString TooOld ${LANG_JAPANESE} "Presiには64ビット版のWindows 10以降が必要です。"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FOLDER
  ${DoWhile} ${FileExists} "${FOLDER}\Presi.exe"
    SetFileAttributes "${FOLDER}\Presi.exe" NORMAL  ; or a read-only file would seem to be running
    ClearErrors
    FileOpen $0 "${FOLDER}\Presi.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${GAME_IS_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, and only beside one of our programs, because /D= may have named a folder with other files.
!macro RemoveGame FOLDER
  ${If} ${FileExists} "${FOLDER}\Presi.exe"
  ${OrIf} ${FileExists} "${FOLDER}\Uninstall Presi.exe"
    RMDir /r "${FOLDER}\_internal"
    RMDir /r "${FOLDER}\licences"
    RMDir /r "${FOLDER}\.presi-new"
    RMDir /r "${FOLDER}\.presi-old"
    Delete "${FOLDER}\Presi.exe"
    Delete "${FOLDER}\Uninstall Presi.exe"
    RMDir "${FOLDER}"
  ${EndIf}
!macroend

; Move what FROM has of the game, and stop at the first part that fails, with the error flag set.
!macro MoveGame FROM TO
  ClearErrors
  !insertmacro MovePart "${FROM}" "${TO}" "_internal"
  !insertmacro MovePart "${FROM}" "${TO}" "licences"
  !insertmacro MovePart "${FROM}" "${TO}" "Presi.exe"
  !insertmacro MovePart "${FROM}" "${TO}" "Uninstall Presi.exe"
!macroend

!macro MovePart FROM TO NAME
  ${If} ${Errors}
    SetErrors  ; Asking has cleared it.
  ${ElseIf} ${FileExists} "${FROM}\${NAME}"
    ; A virus scanner holds new files open for a moment.
    ${For} $2 1 20
      ClearErrors
      Rename "${FROM}\${NAME}" "${TO}\${NAME}"
      ${IfNotThen} ${Errors} ${|} ${Break} ${|}
      Sleep 250
      SetErrors
    ${Next}
  ${EndIf}
!macroend

; Put the new game in the place of the old one, or else leave the old one as it was.
Function SwapGames
  ClearErrors
  ${If} ${FileExists} "$INSTDIR\Presi.exe"
  ${OrIf} ${FileExists} "$INSTDIR\Uninstall Presi.exe"
  ${OrIf} ${FileExists} "${OLD}"  ; The last run was cut short in this very function.
    RMDir /r "${OLD}"
    CreateDirectory "${OLD}"
    !insertmacro MoveGame $INSTDIR "${OLD}"
  ${EndIf}
  ${IfNot} ${Errors}
    !insertmacro MoveGame "${NEW}" $INSTDIR
    ${IfNot} ${Errors}
      RMDir /r "${OLD}"
      Return
    ${EndIf}
    ; Only a part that has left NEW can go back, so this stops at the one that failed.
    !insertmacro MoveGame $INSTDIR "${NEW}"
  ${EndIf}
  !insertmacro MoveGame "${OLD}" $INSTDIR
  MessageBox MB_OK|MB_ICONSTOP "$(InUse)" /SD IDOK
  Abort
FunctionEnd

Function .onInstFailed
  SetOutPath $TEMP  ; The current folder can't be removed.
  RMDir /r "${NEW}"
  RMDir "${OLD}"
  RMDir $INSTDIR
FunctionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; NSIS stretches a picture without smoothing it, so there is one for each common scale.
Function ChoosePicture
  System::Call "user32::GetDpiForSystem() i .r0"
  ${If} $0 > 168
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${PICTURES}\side-200.bmp"
  ${ElseIf} $0 > 108
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${PICTURES}\side-150.bmp"
  ${EndIf}
FunctionEnd

Function AddToDesktop
  CreateShortcut "$DESKTOP\Presi.lnk" "$INSTDIR\Presi.exe"
FunctionEnd

Section
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ${IfThen} $1 == "" ${|} StrCpy $1 $INSTDIR ${|}
  !insertmacro WaitUntilClosed $1
  !insertmacro WaitUntilClosed $INSTDIR

  ; The old game is not touched until all of the new one is on the disk.
  RMDir /r "${NEW}"
  SetOutPath "${NEW}"
  SetDetailsPrint listonly
  File /r "${APP}\*"
  SetDetailsPrint both
  WriteUninstaller "${NEW}\Uninstall Presi.exe"
  FileOpen $0 "${NEW}\${MARKER}" w
  FileClose $0
  SetOutPath $INSTDIR
  !insertmacro WaitUntilClosed $INSTDIR  ; It may have been opened meanwhile.
  Call SwapGames

  ; $1 may be this very folder under another spelling, which only the marker can tell.
  ${If} ${FileExists} "${NEW}\${MARKER}"
  ${AndIfNot} ${FileExists} "$1\.presi-new\${MARKER}"
    !insertmacro RemoveGame $1
  ${EndIf}
  RMDir /r "${NEW}"

  CreateShortcut "$SMPROGRAMS\Presi.lnk" "$INSTDIR\Presi.exe"
  ${IfThen} ${FileExists} "$DESKTOP\Presi.lnk" ${|} Call AddToDesktop ${|}

  WriteRegStr HKCU "${ENTRY}" DisplayName "Presi"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Presi.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall Presi.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall Presi.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Matches and settings are in $LOCALAPPDATA\Presi, which this leaves alone.
Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  SetOutPath $TEMP  ; The current folder can't be removed.
  !insertmacro RemoveGame $INSTDIR
  Delete "$SMPROGRAMS\Presi.lnk"
  Delete "$DESKTOP\Presi.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
