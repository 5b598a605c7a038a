# shellcheck shell=bash
about C++ emulator LGPL-2.1-or-later

build() {
  printf '#define USE_GME_%s\n' NSF VGM >gme/gme_types.h
  plain -I. demo/{basics.c,Wave_Writer.cpp}
  "$CXX" -o play -DNDEBUG -DBLARGG_BUILD_DLL -DVGM_YM2612_NUKED -DBLARGG_LITTLE_ENDIAN=1 ./*.o \
    gme/{gme,Blip_Buffer,Classic_Emu,Data_Reader,Dual_Resampler,Effects_Buffer,Fir_Resampler}.cpp \
    gme/{Gme_File,M3u_Playlist,Multi_Buffer,Music_Emu,Nsf_Emu,Sms_Apu,Ym2413_Emu,Ym2612_Nuked}.cpp \
    gme/{Nes,Vgm}_*.cpp
}

train() {
  ./play test.nsf
}
