cmake_minimum_required(VERSION 2.8)
project(plain C)
add_library(plain SHARED plain.c)
