@echo off
rem Starts cgtdb from wherever its archive was unpacked. CGTDB_OPTS adds options for Java.
rem Put each game in double quotes: outside them, cmd takes its bars and carets for its own.
setlocal DisableDelayedExpansion

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME where /q java || goto :nojava
if defined JAVA_HOME if not exist "%JAVA%" goto :nojava

rem The script for Unix, beside this one, says what these are for.
set "COLLECTOR=-XX:+UseParallelGC -XX:NewRatio=7 -XX:MaxTenuringThreshold=1"
set | findstr /r /c:"JAVA.*_OPTIONS=.*+Use[A-Za-z1]*GC" /c:"^CGTDB_OPTS=.*+Use[A-Za-z1]*GC" >nul && set "COLLECTOR="
set "MEMORY=%COLLECTOR% -XX:InitialRAMPercentage=8 -XX:MetaspaceSize=128m"
set "INLINING=-XX:MaxRecursiveInlineLevel=0 -XX:MaxInlineLevel=5 -XX:FreqInlineSize=100 -XX:InlineSmallCode=800"
set "EARLY=-XX:C1InlineStackLimit=2 -XX:C1MaxInlineLevel=2 -XX:C1MaxInlineSize=12"
set "WARMING=-XX:Tier3InvocationThreshold=600 -XX:Tier3MinInvocationThreshold=300 -XX:Tier3CompileThreshold=4000"
set "CALLS=-XX:Tier4InvocationThreshold=30000 -XX:Tier4MinInvocationThreshold=5000"
set "LOOPS=-XX:Tier4CompileThreshold=60000 -XX:Tier4BackEdgeThreshold=150000"

"%JAVA%" %MEMORY% %INLINING% %EARLY% %WARMING% %CALLS% %LOOPS% -XX:-UsePerfData -Djdk.console=java.base %CGTDB_OPTS% -jar "%~dp0..\lib\cgtdb.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo error: cgtdb needs Java 17 or later, on the PATH or in JAVA_HOME 1>&2
exit /b 1
