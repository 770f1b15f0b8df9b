; Installs for the current user, in the language of their Windows. package.sh gives VERSION, FILES and removal.nsh.

; Debian's NSIS can make a 64-bit installer, which also runs where Wine has no 32-bit half. That for Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Taoyuan"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\taoyuan.exe"
; The same in both languages, so that an upgrade never leaves a second one, and a search finds it by either name.
!define SHORTCUT "桃园 Taoyuan.lnk"

Name "$(NAME)"
BrandingText "$(NAME) ${VERSION}"
OutFile "installer.exe"
InstallDir "$LOCALAPPDATA\Programs\Taoyuan"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "桃园 Taoyuan"
VIAddVersionKey /LANG=0 FileDescription "桃园 Taoyuan"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Taoyuan project"

!define MUI_ICON taoyuan.ico
!define MUI_UNICON taoyuan.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DESKTOP)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DATA_STAYS)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The first is for any other language.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Words key english chinese
    LangString ${key} ${LANG_ENGLISH} "${english}"
    LangString ${key} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Words NAME "Taoyuan" "桃园"
!insertmacro Words RECORD "Taoyuan record" "桃园录像"
!insertmacro Words DESKTOP "Put a shortcut on the desktop" "在桌面创建快捷方式"
!insertmacro Words TOO_OLD "Taoyuan needs 64-bit Windows 10 or later." "桃园需要 64 位的 Windows 10 或更新的系统。"
!insertmacro Words RUNNING "Taoyuan is running. Close it, and then press Retry." "桃园正在运行。请先关闭它，再点“重试”。"
!insertmacro Words READ_ONLY "Only an administrator can write to that folder. Choose another." \
    "这个文件夹只有管理员才能写入，请换一个。"
!insertmacro Words DATA_STAYS "Taoyuan will be removed. Your settings, saves, records, art packs and mods stay." \
    "即将卸载桃园。你的设置、存档、录像、图包和模组都会保留。"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed file
    ${DoWhile} ${FileExists} "$INSTDIR\${file}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
        Quit
    ${Loop}
!macroend

; After `--`, nothing in a link can pass for a flag.
!macro Opens class description
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"${PROGRAM}" -- "%1"'
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
        Quit
    ${EndIf}
FunctionEnd

Function CheckFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONEXCLAMATION "$(READ_ONLY)"
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

Function PutOnDesktop
    CreateShortcut "$DESKTOP\${SHORTCUT}" "${PROGRAM}"
FunctionEnd

Section
    !insertmacro WaitUntilClosed taoyuan.exe
    !insertmacro WaitUntilClosed taoyuan-cli.exe
    ; The earlier version knows which files were its own.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        ExecWait '"$0\uninstall.exe" /S /UPGRADE _?=$0'
        Delete "$0\uninstall.exe"
        RMDir "$0"
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${SHORTCUT}" "${PROGRAM}"
    ${If} ${FileExists} "$DESKTOP\${SHORTCUT}"
        Call PutOnDesktop
    ${EndIf}

    !insertmacro Opens taoyuan "URL:Taoyuan"
    WriteRegStr HKCU "${CLASSES}\taoyuan" "URL Protocol" ""
    !insertmacro Opens Taoyuan.Record "$(RECORD)"
    WriteRegStr HKCU "${CLASSES}\.taoyuan" "" Taoyuan.Record
    !insertmacro TellExplorer

    WriteRegStr HKCU "${LISTING}" DisplayName "桃园 Taoyuan"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${LISTING}" Publisher "The Taoyuan project"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed taoyuan.exe
    !insertmacro WaitUntilClosed taoyuan-cli.exe
    !include removal.nsh
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${SHORTCUT}"
    Delete "$DESKTOP\${SHORTCUT}"
    DeleteRegKey HKCU "${CLASSES}\taoyuan"
    DeleteRegKey HKCU "${CLASSES}\.taoyuan"
    DeleteRegKey HKCU "${CLASSES}\Taoyuan.Record"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro TellExplorer
SectionEnd
