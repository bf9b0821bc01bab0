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
LangString TooOld ${LANG_SPANISH} "Presi necesita Windows 10 o posterior, de 64 bits."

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
    Delete "${FOLDER}\Presi.exe"
    Delete "${FOLDER}\Uninstall Presi.exe"
    RMDir "${FOLDER}"
  ${EndIf}
!macroend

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
  !insertmacro RemoveGame $1
  !insertmacro RemoveGame $INSTDIR

  SetOutPath $INSTDIR
  ; First, so that the next run knows the folder for ours even if this one is cut short.
  WriteUninstaller "$INSTDIR\Uninstall Presi.exe"
  SetDetailsPrint listonly
  File /r "${APP}\*"
  SetDetailsPrint both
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
